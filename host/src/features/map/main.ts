/** Fills each `map` node with a Leaflet map. Leaflet does not run until the first is shown. */
import { registerFeature } from "../../platform/web/feature";

registerFeature((host) => {
  let loaded: Promise<typeof import("./maps")> | undefined;
  return {
    show(windows) {
      const maps = windows.filter(({ node }) => node.props.kind === "map");
      if (maps.length) loaded ??= import("./maps");
      void loaded?.then(({ showMaps }) => showMaps(host, maps));
    },
  };
});
