/** One file of a language's words. */
export async function loadWords(language, part) {
  return (await import(`../../../www/js/locales/${language}/${part}.js`)).default;
}
