/** What `minicade.export.wechat` writes for the host. */
/// <reference types="minigame-api-typings" />
import type { AssetIndex } from "../../assets";
import type { ProjectInfo } from "../../protocol";
import type { Program } from "../../python";

/** One of the game's packages. WeChat cannot `require` JSON, so it arrives in a script. */
export interface Listing {
  /** JSON text, parsed only when the game asks for the package. */
  data: string;
  /** From the game's name for a picture, a sound or a font to its path in the project. */
  files: Record<string, string>;
  assets?: AssetIndex;
}

/** What `minicade.toml` turns on, of what the game uses. */
export interface WeChatServices {
  rewardedAd?: string;
  interstitialAd?: string;
  ranking?: boolean;
  events?: boolean;
  age?: number;
}

export interface Project {
  services: WeChatServices;
  savePrefix: string;
  project: ProjectInfo;
  /** The colour to show until the first screen is ready. */
  ground: string;
  ink: string;
  runtime: string;
  program: Program;
  main: Listing;
  /** The packages that are here. A subpackage's `game.js` adds its own when it loads. */
  listings: Map<string, Listing>;
  /** The subpackage that holds each of the others. */
  homes: Map<string, string>;
}
