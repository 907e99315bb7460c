/** Inputs for a pack's fields, by their paths. */
import { Field } from "studio/controls";
import { type Editing, setAt, valueAt } from "./model";

type Props = Editing & { path: string; label: string };

export function TextField({ city, draft, path, label, limit }: Props & { limit?: number }) {
  const value = valueAt(draft.value, path);
  const length = [...value].length;
  const count = limit && (
    <span class={length > limit ? "short" : ""}>
      {length} / {limit}
    </span>
  );
  return (
    <Field label={label} hint={count} id={`city/${city.id}/${path}`}>
      <input value={value} onInput={(event) => setAt(draft, path, event.currentTarget.value)} />
    </Field>
  );
}

export function ColourField({ city, draft, path, label, usual }: Props & { usual: string }) {
  const written = valueAt(draft.value, path).replace(/^#(\w)(\w)(\w)$/, "#$1$1$2$2$3$3");
  return (
    <Field label={label} id={`city/${city.id}/${path}`}>
      <input
        type="color"
        value={/^#[0-9a-f]{6}$/i.test(written) ? written : usual}
        onInput={(event) => setAt(draft, path, event.currentTarget.value)}
      />
    </Field>
  );
}
