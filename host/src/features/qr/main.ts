/** The QR code of a share link. The encoder does not run until the first is asked for. */
import { registerFeature } from "../../platform/web/feature";
import { SHARE_MARK } from "../../platform/web/requests";

registerFeature(() => ({
  requests: {
    async qr_code({ code }) {
      const { outline } = await import("./outline");
      return outline(location.href.split("#")[0] + SHARE_MARK + code);
    },
  },
}));
