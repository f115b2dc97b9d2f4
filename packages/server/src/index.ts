export type { ServerLimits } from "./admission.ts";
export { type AppOptions, createApp } from "./app.ts";
export { jwtAuthenticator, type JwtOptions, tokenAuthenticator } from "./authenticators.ts";
export type { Authenticate, Caller } from "./caller.ts";
export { listen, type Listening, type ListenOptions, toNodeListener } from "./listen.ts";
export { toFastifyPlugin } from "./fastify.ts";
