/** WeChat's privacy authorisation, which comes before each protected call. */

/** Shows WeChat's own dialog if the player has not agreed yet. Rejects with "refused". */
export function agreeToPrivacy(): Promise<void> {
  return new Promise((resolve, reject) => {
    // Before base library 2.32.3 there is nothing to ask.
    if (!wx.requirePrivacyAuthorize) return resolve();
    wx.requirePrivacyAuthorize({ success: () => resolve(), fail: () => reject(refusal()) });
  });
}

export const refusal = () => new Error("refused");
