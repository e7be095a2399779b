// Puts the body in, in the reader's language, and then starts the views.

const bodies = [...document.querySelectorAll("body > template")].filter((body) => body instanceof HTMLTemplateElement);
const wishes = [new URLSearchParams(location.search).get("lang"), document.documentElement.dataset.language, ...navigator.languages, "en"];
const [body] = wishes.flatMap((wish) => bodies.filter(({ lang }) => lang === wish?.split("-")[0]));

document.documentElement.lang = body.lang;
Object.assign(document.body.dataset, body.dataset);
document.body.replaceChildren(body.content);
await import("./main.js");

export {};
