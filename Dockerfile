FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json tsconfig.json ./
RUN npm ci --ignore-scripts
COPY src src
RUN npm run build && npm prune --omit=dev --ignore-scripts && chmod +x dist/main.js

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY assets assets
COPY locales locales
RUN ln -s /app/dist/main.js /usr/local/bin/club-ladder && install -d -o node -g node -m 700 /data

# The default paths start with data/, so from here they all land in the volume.
WORKDIR /
USER node
VOLUME /data
ENV NODE_ENV=production MONITOR_PORT=9464
HEALTHCHECK --start-period=1m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.MONITOR_PORT}/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["club-ladder"]
CMD ["start"]
