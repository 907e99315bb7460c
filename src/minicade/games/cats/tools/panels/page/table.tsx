/** The spreadsheet of all the cities, out and in. */
import { useState } from "preact/hooks";
import { type Answer, fileAddress } from "studio/api";
import { Card, Messages, Upload } from "studio/controls";
import { t } from "studio/language";
import { edit } from "studio/store";
import { work } from "studio/work";
import { content } from "./model";

const exporting = work<string>("export-table");

async function download(): Promise<void> {
  await exporting.start();
  if (exporting.failed || !exporting.result) return;
  const link = { href: fileAddress(exporting.result), download: "" };
  Object.assign(document.createElement("a"), link).click();
}

export function Table() {
  const [imported, setImported] = useState<Answer<string[]>>();
  const note = t(
    "All your cities, with their elements and levels. A file with an error changes nothing.",
    "包含你所有的城市、元素和关卡。表格有错时，不会改动任何内容。",
  );
  const button = content()?.cities.length > 0 && (
    <button type="button" disabled={exporting.running} onClick={download}>
      {t("Export it", "导出表格")}
    </button>
  );
  const changed = imported?.result?.join(", ") || t("none", "无");
  return (
    <Card title={t("Spreadsheet", "表格")} note={note} aside={button}>
      <Upload
        label={t("Import .xlsx or .csv", "导入 .xlsx 或 .csv")}
        accept=".xlsx,.csv"
        onFile={(file) => edit<string[]>("import-table", file, { quiet: true }).then(setImported)}
      />
      <div role="status">
        {imported?.ok && (
          <p class="well">{t(`Cities changed: ${changed}`, `有改动的城市：${changed}`)}</p>
        )}
        <Messages list={[...exporting.problems, ...(imported?.problems ?? [])]} places />
      </div>
    </Card>
  );
}
