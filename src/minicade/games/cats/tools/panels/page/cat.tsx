/** Design the city's cat from its choices. */
import { pictureAddress } from "studio/api";
import { Card, Messages, ProblemsAt } from "studio/controls";
import { t } from "studio/language";
import { edit } from "studio/store";
import { useQuery } from "studio/work";
import { ColourField, TextField } from "./inputs";
import { type Editing, setAt, valueAt } from "./model";

type Feature = "pattern" | "accessory" | "expression";
type Cats = { cat: string } & Record<Feature, Record<string, string>>;

const names = (): Record<string, string> => ({
  pattern: t("Pattern", "花纹"),
  solid: t("Solid", "纯色"),
  tabby: t("Tabby", "虎斑"),
  calico: t("Calico", "三花"),
  cow: t("Cow", "奶牛"),
  point: t("Point", "重点色"),
  accessory: t("Accessory", "配饰"),
  none: t("None", "无"),
  tiger_hat: t("Tiger hat", "虎头帽"),
  bell: t("Bell", "铃铛"),
  garland: t("Garland", "花环"),
  hanbok_hat: t("Gat hat", "韩服小帽"),
  lion_mane: t("Mane", "小狮鬃"),
  evil_eye: t("Evil eye", "恶魔之眼"),
  bow: t("Bow", "蝴蝶结"),
  scarf: t("Scarf", "围巾"),
  expression: t("Expression", "表情"),
  smile: t("Smile", "微笑"),
  squint: t("Squint", "眯眼"),
  tongue: t("Tongue", "吐舌"),
});

export function Cat(editing: Editing) {
  const { city, draft } = editing;
  const { result: cats, problems } = useQuery<Cats>("cats", { city: city.id }, city.data.cat);
  const choices = (feature: Feature) => (
    <fieldset key={feature} id={`city/${city.id}/cat/${feature}`}>
      <legend>{names()[feature]}</legend>
      <div class="tabs choices">
        {Object.entries(cats?.[feature] ?? {}).map(([name, picture]) => (
          <button
            type="button"
            key={name}
            aria-pressed={valueAt(draft.value, `cat/${feature}`) === name}
            onClick={() => setAt(draft, `cat/${feature}`, name)}
          >
            <img src={picture} alt="" />
            {names()[name] ?? name}
          </button>
        ))}
      </div>
      <ProblemsAt field={`city/${city.id}/cat/${feature}`} />
    </fieldset>
  );
  return (
    <Card title={t("The cat", "猫猫")}>
      <div class="row">
        {cats && <img class="cat" src={cats.cat} alt={t("The cat", "猫猫")} />}
        <div class="fields">
          <TextField {...editing} path="cat/name" label={t("Cat's Chinese name", "猫的中文名")} />
          <TextField {...editing} path="cat/nameEn" label={t("Cat's English name", "猫的英文名")} />
          <ColourField {...editing} path="cat/baseColor" label={t("Fur", "毛色")} usual="#ffa53d" />
          <ColourField
            {...editing}
            path="cat/patternColor"
            label={t("Markings", "花纹颜色")}
            usual="#8a5a3c"
          />
        </div>
      </div>
      {(["pattern", "accessory", "expression"] as const).map(choices)}
      <Messages list={problems} />
      {city.catPicture && (
        <div class="banner warning">
          <img src={pictureAddress(city.catPicture)} alt="" width={48} />
          <p>{t("The game shows this picture file.", "游戏里显示的是这个图片文件。")}</p>
          <button type="button" onClick={() => edit("draw-cat", { city: city.id })}>
            {t("Draw it from the choices", "按上面的选择重画")}
          </button>
        </div>
      )}
    </Card>
  );
}
