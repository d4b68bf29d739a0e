// Takes a visitor from the site's address to the front page in the browser's language.
{
  const isFromThisSite = document.referrer.startsWith(new URL(".", location.href).href);
  const own = navigator.languages
    .map((tag) => document.querySelector(`link[hreflang="${tag.split("-")[0].toLowerCase()}"]`))
    .find(Boolean);
  const isAnother = own instanceof HTMLLinkElement && own.hreflang !== document.documentElement.lang;
  // Pages that are opened from a disk have no referrer, so there a choice of language would not hold.
  if (isAnother && !isFromThisSite && location.protocol !== "file:") location.replace(own.href + location.hash);
}
