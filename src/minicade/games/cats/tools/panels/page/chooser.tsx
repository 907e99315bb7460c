/** Choose or start the city that an area edits. */
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Card, Field, ProblemsAt } from "studio/controls";
import { draftOf, HeldBack } from "studio/draft";
import { t } from "studio/language";
import { preview } from "studio/preview";
import { route } from "studio/shell";
import { edit, store } from "studio/store";
import { type City, content, type Editing, latest, valueAt } from "./model";

const NEW = "+";
let lastChosen = "";

export function Continents() {
  return (
    <>
      {Object.entries(content().continents).map(([id, name]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </>
  );
}

function NewCity() {
  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.target as HTMLFormElement));
    const { result } = await edit<string>("new-city", values);
    if (result) location.hash = `city/${result}`;
  }
  const note = t(
    "It starts with twelve example elements and six levels, and plays at once.",
    "新城市自带 12 个示例元素和 6 个关卡，马上就能玩。",
  );
  return (
    <Card title={t("A new city", "新建城市")} note={note}>
      <form class="fields" onSubmit={start}>
        <Field label={t("Chinese name", "中文名")}>
          <input name="name" placeholder="里斯本" />
        </Field>
        <Field
          label={t("English name", "英文名")}
          hint={t("Letters a–z or digits. It also names the files.", "英文或拼音，也用作文件名。")}
        >
          <input name="english" required placeholder="Lisbon" />
        </Field>
        <Field label={t("Continent", "大洲")}>
          <select name="continent">
            <Continents />
          </select>
        </Field>
        <div class="row ends">
          <button type="submit" class="primary">
            {t("Start the city", "创建城市")}
          </button>
        </div>
      </form>
    </Card>
  );
}

function Editor({ city, view: View }: { city: City; view: ComponentType<Editing> }) {
  const draft = draftOf(city.file, "save-city", city.data, city.seen);
  const [isRemoving, setRemoving] = useState(false);
  const seen = () => latest(city).seen;
  useEffect(() => {
    if (!store.previewLevel.startsWith(`${city.id}-`)) preview(`${city.id}-1`);
  }, []);
  return (
    <>
      <HeldBack draft={draft} seen={city.seen} />
      {!city.isPlain && (
        <div class="banner warning">
          <p>
            {t(
              `${city.file} was written by hand, so it is read-only here. A plain pack has the same values, and the original is kept as a .bak file.`,
              `${city.file} 是手写的，在这里只能查看。转为普通内容包后数值不变，原文件会保留为 .bak。`,
            )}
          </p>
          <button type="button" onClick={() => edit("make-plain", { city: city.id }, { seen })}>
            {t("Turn it into a plain pack", "转为普通内容包")}
          </button>
        </div>
      )}
      <ProblemsAt field={`${route()[0]}/${city.id}`} />
      <fieldset disabled={!city.isPlain}>
        <View city={city} draft={draft} />
        {route()[0] === "city" && (
          <div class="row">
            <button
              type="button"
              aria-expanded={isRemoving}
              onClick={() => setRemoving(!isRemoving)}
            >
              {t("Remove this city…", "删除这座城市……")}
            </button>
            {isRemoving && (
              <button
                type="button"
                onClick={() => edit("remove-city", { city: city.id }, { seen })}
              >
                {t("Remove it, and keep a backup", "删除，并保留备份")}
              </button>
            )}
          </div>
        )}
      </fieldset>
    </>
  );
}

export function WithCity({ view }: { view: ComponentType<Editing> }) {
  if (!content()) {
    return <a href="#project">{t("Mend the project's problems first.", "请先解决项目的问题。")}</a>;
  }
  const { cities } = content();
  const [area, asked] = route();
  const chosen = cities.find((each) => each.id === (asked ?? lastChosen)) ?? cities[0];
  const city = asked === NEW ? undefined : chosen;
  lastChosen = city?.id ?? lastChosen;
  const tab = (id: string, label: string) => (
    <button
      type="button"
      key={id}
      aria-pressed={id === (city?.id ?? NEW)}
      onClick={() => location.assign(`#${area}/${id}`)}
    >
      {label}
    </button>
  );
  return (
    <>
      <div class="tabs">
        {cities.map(({ id, data }) => tab(id, valueAt(data, t("nameEn", "name")) || id))}
        {cities.length > 0 && tab(NEW, t("+ New city", "+ 新建城市"))}
      </div>
      {city ? <Editor key={city.id} city={city} view={view} /> : <NewCity />}
    </>
  );
}
