/**
 * Shows the first banner that is running, unless the visitor has closed it. It runs inline, before
 * anything below is painted, so it may use no name from outside itself.
 */
export function pickBanner(): void {
  const pick = (): void => {
    const now = Date.now() + Number(/\bvereda_clock=(-?\d+)/.exec(document.cookie)?.[1] ?? 0);
    const banners = [...document.querySelectorAll<HTMLElement>('[data-banner]')];
    const running = banners.find(
      ({ dataset }) => !(now < Number(dataset.from) || now > Number(dataset.until)),
    );
    for (const banner of banners) {
      banner.hidden =
        banner !== running || document.cookie.includes(`vereda_banner_${banner.dataset.banner}=`);
    }
  };
  pick();
  setInterval(pick, 1000);
}
