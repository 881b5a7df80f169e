// A real OpenID provider on loopback, with an API under /v1 that accepts only its live tokens.
const http = require("node:http");
const { pathToFileURL } = require("node:url");

const server = http.createServer().listen(0, "127.0.0.1", async () => {
  const { default: Provider } = await import(pathToFileURL(require.resolve("oidc-provider")));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const provider = new Provider(origin, {
    clients: [
      {
        client_id: "belay",
        token_endpoint_auth_method: "none",
        grant_types: ["urn:ietf:params:oauth:grant-type:device_code", "refresh_token"],
        response_types: [],
        redirect_uris: [],
      },
    ],
    features: { deviceFlow: { enabled: true }, revocation: { enabled: true } },
    issueRefreshToken: () => true,
  });
  const serve = provider.callback();
  server.on("request", async (request, response) => {
    if (!request.url.startsWith("/v1/")) return serve(request, response);
    const token = (request.headers.authorization ?? "").replace("Bearer ", "");
    response.statusCode = (await provider.AccessToken.find(token)) ? 200 : 401;
    response.end('{"data":[{"id":"only"}]}');
  });
  console.log(origin);
});
