FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
# The optional package is an embedded Postgres. A container is given DATABASE_URL instead.
RUN --mount=from=build,source=/tmp,target=/built \
    npm install --prefix /opt/whetstone --omit=optional --no-audit --no-fund /built/whetstone-*.tgz \
    && npm cache clean --force
ENV PATH=/opt/whetstone/node_modules/.bin:$PATH \
    WHETSTONE_HOST=0.0.0.0 \
    PORT=3000
USER node
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=60s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["whetstone"]
CMD ["serve"]
