if (parent !== window) {
  const page = document.documentElement;
  const report = () => parent.postMessage({ gofishHeight: page.getBoundingClientRect().height }, "*");
  new ResizeObserver(report).observe(page);
  addEventListener("message", (event) => event.source === parent && report());
}
