/** The Studio's page with City Cats' areas. */
import { t } from "studio/language";
import { startStudio } from "studio/shell";
import { CityArea } from "./city";
import cityCss from "./city.css";
import { LevelsArea } from "./levels";
import levelsCss from "./levels.css";
import { wordsOf } from "./problem-words";
import sheetCss from "./sheet.css";

startStudio({
  game: "cats",
  css: cityCss + sheetCss + levelsCss,
  wordsOf,
  areas: [
    { id: "city", title: () => t("City", "城市"), view: CityArea },
    { id: "levels", title: () => t("Levels", "关卡"), view: LevelsArea },
  ],
});
