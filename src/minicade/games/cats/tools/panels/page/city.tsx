/** The City area: its texts, its elements, its sheet and its cat. */
import { useState } from "preact/hooks";
import { Card, Field } from "studio/controls";
import { t } from "studio/language";
import { useQuery } from "studio/work";
import { Cat } from "./cat";
import { Continents, WithCity } from "./chooser";
import type { Sprites } from "./cutting";
import { Elements } from "./elements";
import { ColourField, TextField } from "./inputs";
import { content, type Editing, setAt } from "./model";
import { Sheet } from "./sheet";
import { Table } from "./table";

function Texts(editing: Editing) {
  const { city, draft } = editing;
  const { limits, continents } = content();
  const { continent = "" } = draft.value;
  const text = (path: string, label: string, limit?: number) => (
    <TextField {...editing} path={path} label={label} limit={limit} />
  );
  return (
    <Card title={t("The city", "城市信息")} note={city.file}>
      <div class="fields">
        {text("name", t("Chinese name", "中文名"))}
        {text("nameEn", t("English name", "英文名"))}
        {text("culture/tagline", t("Chinese tagline", "中文标语"), limits.tagline)}
        {text("culture/taglineEn", t("English tagline", "英文标语"))}
        {text("culture/funFact", t("Chinese fun fact", "中文趣闻"), limits.funFact)}
        {text("culture/funFactEn", t("English fun fact", "英文趣闻"))}
        <Field label={t("Continent", "大洲")} id={`city/${city.id}/continent`}>
          <select
            value={continent}
            onChange={(event) => setAt(draft, "continent", event.currentTarget.value)}
          >
            <Continents />
            {!(continent in continents) && <option>{continent}</option>}
          </select>
        </Field>
        <ColourField
          {...editing}
          path="cover/bgColor"
          label={t("Colour", "主题色")}
          usual="#f2b134"
        />
      </div>
    </Card>
  );
}

function CityForm(editing: Editing) {
  const { id, sheet } = editing.city;
  const cut = sheet && [sheet.picture, { ...sheet.cutting, icons: null }];
  const sprites: Sprites = useQuery("sprites", { city: id }, cut);
  const [chosen, choose] = useState<number | null>(null);
  const icons = { sprites, chosen, choose };
  return (
    <>
      <Texts {...editing} />
      <Elements {...editing} {...icons} />
      <Sheet {...editing} {...icons} />
      <Cat {...editing} />
    </>
  );
}

export const CityArea = () => (
  <>
    <WithCity view={CityForm} />
    {content() && <Table />}
  </>
);
