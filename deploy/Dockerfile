# From the project's root: docker build -f deploy/Dockerfile -t la-roulette .
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
# This Node has SQLite, so the optional libsql goes too.
RUN npm run build && npm prune --omit=dev --omit=optional --ignore-scripts --no-audit --no-fund

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
# For SQLite, when there is no DATABASE_URL.
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production PORT=3636
EXPOSE 3636
HEALTHCHECK --interval=10s --start-period=20s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "--disable-warning=ExperimentalWarning", "dist/cli/main.js", "serve", "--no-open", "--data", "/data"]
