// A stand-in for the system's share sheet.

/** `shareSheet.sent` lists what it was given. It fails with an error named `shareSheet.refusal`, if that is set. */
export function installShareSheet(page) {
  return page.addInitScript(() => {
    const sheet = (window.shareSheet = { sent: [], refusal: null });
    navigator.canShare = () => true;
    navigator.share = async (data) => {
      sheet.sent.push(data);
      if (sheet.refusal) throw new DOMException("Nothing was sent.", sheet.refusal);
    };
  });
}
