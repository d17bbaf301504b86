# For trying Railswitch out: `docker compose up` gives the service, a primary with a replica, and two more primaries.
# The service's log has the sign-in link. Add the servers there as mysql://root:root@main, @main-replica, @east and @west.
name: railswitch

x-mysql: &mysql
  image: mysql:${MYSQL_VERSION:-8.4.2}
  environment:
    MYSQL_ROOT_PASSWORD: root
    # Otherwise each server would start with transactions of its own.
    MYSQL_INITDB_SKIP_TZINFO: '1'
  healthcheck:
    test: [CMD, mysqladmin, ping, --host=127.0.0.1, --password=root, --silent]
    interval: 2s
    retries: 90

services:
  railswitch:
    build: .
    command: [serve, --router-port, '7306']
    environment: [RAILSWITCH_ADMIN_TOKEN]
    ports: ['127.0.0.1:7300:7300', '127.0.0.1:7306:7306']
    volumes: ['store:/data']
    # A cut-over in progress is let finish.
    stop_grace_period: 90s
    depends_on:
      main: &healthy { condition: service_healthy }
      main-replica: *healthy
      east: *healthy
      west: *healthy

  main:
    <<: *mysql
    command: [--server-id=1, --gtid-mode=ON, --enforce-gtid-consistency=ON]

  main-replica:
    <<: *mysql
    command:
      [
        --server-id=2,
        --gtid-mode=ON,
        --enforce-gtid-consistency=ON,
        --read-only,
        --report-host=main-replica,
        --relay-log=relay,
      ]
    configs: [{ source: replicate, target: /docker-entrypoint-initdb.d/replicate.sql }]
    depends_on:
      main: *healthy

  east:
    <<: *mysql
    command: [--server-id=3, --gtid-mode=ON, --enforce-gtid-consistency=ON]

  west:
    <<: *mysql
    command: [--server-id=4, --gtid-mode=ON, --enforce-gtid-consistency=ON]

  # `npm run demo` and `npm test` start one of these for each server, on a machine with no other source of MySQL.
  sandbox:
    <<: *mysql
    profiles: [sandbox]
    environment:
      MYSQL_ROOT_PASSWORD: root
      MYSQL_INITDB_SKIP_TZINFO: '1'
      ACCOUNTS_SQL: ${ACCOUNTS_SQL:-}
    entrypoint:
      - sh
      - -c
      - printenv ACCOUNTS_SQL > /docker-entrypoint-initdb.d/accounts.sql && exec docker-entrypoint.sh mysqld "$$@"
      - sh

configs:
  # A replica starts replicating by itself when the image restarts it after this script.
  replicate:
    content: |
      CHANGE REPLICATION SOURCE TO SOURCE_HOST = 'main', SOURCE_USER = 'root', SOURCE_PASSWORD = 'root',
        SOURCE_AUTO_POSITION = 1, SOURCE_SSL = 1;

volumes:
  store:
