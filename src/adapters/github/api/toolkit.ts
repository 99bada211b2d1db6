// As it loads, @actions/github parses the event file, the API's address and the proxy's, and throws if one is bad.
// Podium reads them itself, with a useful message for each, so they are hidden until the toolkit has loaded.

const READ_ON_LOAD = /^(GITHUB_EVENT_PATH|GITHUB_API_URL|https?_proxy)$/i;

const hidden = Object.entries(process.env).filter(([name]) => READ_ON_LOAD.test(name));
for (const [name] of hidden) process.env[name] = "";

export const { getOctokit } = await import("@actions/github");

for (const [name, value] of hidden) process.env[name] = value;
