/** A city's elements, and the icons that go onto them. */
import { pictureAddress } from "studio/api";
import { Card, IconButton, ProblemsAt } from "studio/controls";
import { t } from "studio/language";
import { type Icons, recut } from "./cutting";
import { type CityElement, content, type Editing, records } from "./model";

const categoryNames = (): Record<string, string> => ({
  landmark: t("Landmark", "地标"),
  food: t("Food", "美食"),
  culture: t("Culture", "文化"),
  item: t("Item", "物品"),
  nature: t("Nature", "自然"),
});

function Counts({ elements }: { elements: CityElement[] }) {
  const { categories, elements: range } = content().limits;
  const chip = (isMet: boolean, text: string) => (
    <li key={text} class={isMet ? "met" : "short"}>
      {isMet ? "✓" : "!"} {text}
    </li>
  );
  const { length } = elements;
  return (
    <ul class="counts">
      {chip(length >= range[0] && length <= range[1], `${length} / ${range.join("–")}`)}
      {Object.entries(categories).map(([category, least]) => {
        const count = elements.filter((element) => element.category === category).length;
        return chip(count >= least, `${categoryNames()[category]} ${count} / ${least}`);
      })}
    </ul>
  );
}

function IconTray({ city, sprites, chosen, choose }: Editing & Icons) {
  const used = Object.values(city.sheet?.cutting.icons ?? {});
  return (
    <div class="tray">
      {sprites.result?.sprites.map(({ rect, picture }, at) => (
        <button
          type="button"
          key={`${rect}`}
          class={used.includes(at) ? "used" : ""}
          aria-label={t(`Icon ${at + 1}`, `图标 ${at + 1}`)}
          aria-pressed={at === chosen}
          onClick={() => choose(at)}
          draggable
          onDragStart={(event) => event.dataTransfer?.setData("text/x-icon", `${at}`)}
        >
          <img src={picture} alt="" draggable={false} />
        </button>
      ))}
    </div>
  );
}

function Row({ city, draft, chosen, element, at }: Editing & Icons & Placed) {
  const picture = city.pictures[element.id];
  const [number, field] = [at + 1, `city/${city.id}/elements/${at}`];
  const set = (key: keyof CityElement) => (event: { currentTarget: { value: string } }) => {
    const { value } = event.currentTarget;
    draft.change((pack) => Object.assign(records(pack.elements)[at] ?? {}, { [key]: value }));
  };
  const give = (icon: number) =>
    recut(city, ({ icons }) => {
      // Two elements exchange their icons, so that none is used twice.
      const [other, own] = [Object.keys(icons).find((id) => icons[id] === icon), icons[element.id]];
      if (other && own !== undefined) icons[other] = own;
      icons[element.id] = icon;
    });
  const remove = () =>
    draft.change((pack) => {
      pack.elements = records(pack.elements).filter((_, place) => place !== at);
    });
  return (
    <li
      id={field}
      onDrop={(event) => {
        const icon = event.dataTransfer?.getData("text/x-icon");
        if (icon) give(Number(icon));
      }}
    >
      <input
        aria-label={t(`Chinese name of element ${number}`, `元素 ${number} 的中文名`)}
        value={element.name ?? ""}
        onInput={set("name")}
      />
      <input
        aria-label={t(`English name of element ${number}`, `元素 ${number} 的英文名`)}
        value={element.nameEn ?? ""}
        onInput={set("nameEn")}
      />
      <select
        aria-label={t(`Category of element ${number}`, `元素 ${number} 的类别`)}
        value={element.category}
        onChange={set("category")}
      >
        {Object.entries(categoryNames()).map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <button
        type="button"
        class="slot"
        aria-label={t(`Give element ${number} the chosen icon`, `把选中的图标给元素 ${number}`)}
        aria-disabled={chosen === null}
        onClick={() => chosen !== null && give(chosen)}
      >
        {picture ? <img src={pictureAddress(picture)} alt="" draggable={false} /> : number}
      </button>
      <IconButton
        label={t(`Remove element ${number}`, `删除元素 ${number}`)}
        sign="×"
        onClick={remove}
      />
      <ProblemsAt field={field} />
    </li>
  );
}
type Placed = { element: CityElement; at: number };

export function Elements(props: Editing & Icons) {
  const { city, draft, sprites } = props;
  const elements = records(draft.value.elements);
  const hasIcons = Boolean(city.sheet && sprites.result);
  function add(): void {
    const ids = Array.from({ length: 99 }, (_, n) => `${city.id}_${`${n + 1}`.padStart(2, "0")}`);
    const id = ids.find((each) => elements.every((element) => element.id !== each)) ?? "";
    const image = `images/elements/${city.id}/${id}.png`;
    draft.change((pack) => {
      pack.elements = [
        ...records(pack.elements),
        { id, name: "新元素", nameEn: "New", category: "item", image },
      ];
    });
  }
  const inOrder = () =>
    recut(city, (cutting) => {
      cutting.icons = Object.fromEntries(elements.map(({ id }, at) => [id, at]));
    });
  const note = hasIcons
    ? t(
        "Drag an icon onto a name, or choose it and then the square beside the name.",
        "把图标拖到名称上；也可以先点图标，再点名称旁的方格。",
      )
    : t("Name them, and then make their sheet below.", "先写好名称，再到下面制作图标。");
  return (
    <Card title={t("Elements", "元素")} note={note}>
      <div id={`city/${city.id}/elements`}>
        <Counts elements={elements} />
        <ProblemsAt field={`city/${city.id}/elements`} />
      </div>
      <div class="naming">
        <ol class="elements">
          {elements.map((element, at) => (
            <Row key={element.id} {...props} element={element} at={at} />
          ))}
        </ol>
        {hasIcons && <IconTray {...props} />}
      </div>
      <div class="tabs">
        <button
          type="button"
          disabled={elements.length >= content().limits.elements[1]}
          onClick={add}
        >
          {t("Add an element", "添加元素")}
        </button>
        {hasIcons && (
          <button type="button" onClick={inOrder}>
            {t("Use the icons in order", "按顺序使用图标")}
          </button>
        )}
      </div>
    </Card>
  );
}
