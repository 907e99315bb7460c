/** Recorded tracks from the player's files. docs/shell.md describes the request. */
import { element } from "../../platform/web/element";
import { registerFeature } from "../../platform/web/feature";
import type { Picked } from "./files";

async function choose(multiple: boolean): Promise<File[]> {
  const input = element("input", { type: "file", multiple });
  await new Promise((resolve) => {
    input.addEventListener("change", resolve);
    input.addEventListener("cancel", resolve);
    input.click();
  });
  if (!input.files?.length) throw new Error("cancelled");
  return [...input.files];
}

registerFeature(() => ({
  requests: {
    async pick_tracks(request): Promise<Picked[]> {
      const limit = Number(request.limit);
      const picked: Picked[] = [];
      const files = await choose(Boolean(request.multiple));
      // Imported late, so that the readers build their tables only when there is a file.
      const { readTracks } = await import("./files");
      for (const file of files) {
        if (file.size > limit) picked.push({ name: file.name, problem: "too-large" });
        else picked.push(...readTracks(file.name, new Uint8Array(await file.arrayBuffer()), limit));
      }
      return picked;
    },
  },
}));
