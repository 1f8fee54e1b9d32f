/** Notes the post being read, which a later lead carries. It runs inline, and can use no outer name. */
export function rememberArticle(): void {
  const slug = document.currentScript?.closest('article')?.dataset.slug ?? '';
  const thirtyDays = 30 * 24 * 60 * 60;
  const remember = (): void => {
    document.cookie = `last_blog_article_visited=${slug};path=/;max-age=${thirtyDays};samesite=lax`;
  };
  remember();
  addEventListener('pageshow', remember);
}
