const COMMON = [
  '--mysqlx=OFF',
  '--skip-name-resolve',
  '--gtid-mode=ON',
  '--enforce-gtid-consistency=ON',
  '--character-set-server=utf8mb4',
  '--collation-server=utf8mb4_0900_ai_ci',
  '--log-bin=binlog',
  '--relay-log=relay',
  '--log-bin-trust-function-creators=ON',
  '--secure-file-priv=NULL',
  '--max-connections=1000',
];

export const SMALL_REDO_LOG = '--innodb-redo-log-capacity=32M';

const FAST = [
  SMALL_REDO_LOG,
  '--innodb-flush-log-at-trx-commit=2',
  '--sync-binlog=0',
  '--innodb-doublewrite=OFF',
  '--innodb-flush-method=fsync',
  '--innodb-use-native-aio=OFF',
  // These threads spin while they wait, which starves a machine with few cores.
  '--innodb-log-writer-threads=OFF',
];

/** A durable server keeps MySQL's own flushing and redo log. */
export const serverFlags = (port: number, durable: boolean) => [
  ...COMMON,
  `--server-id=${port}`,
  '--report-host=127.0.0.1',
  `--report-port=${port}`,
  ...(durable ? [] : FAST),
];
