FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:24-slim
RUN --mount=from=build,source=/tmp,target=/package \
    npm install --global /package/railswitch-*.tgz && npm cache clean --force \
    && install -d -o node -g node -m 700 /data
USER node
ENV RAILSWITCH_HOST=0.0.0.0 RAILSWITCH_DATA_DIR=/data
VOLUME /data
EXPOSE 7300 7306
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:7300/healthz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["railswitch"]
CMD ["serve"]
