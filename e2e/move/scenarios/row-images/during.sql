SET binlog_row_image = NOBLOB;
UPDATE t SET n = 1;
SET binlog_row_image = MINIMAL, binlog_row_value_options = 'PARTIAL_JSON';
UPDATE t SET j = JSON_REPLACE(j, '$.n', 2);
SET binlog_transaction_compression = ON;
INSERT INTO t SELECT 2, n, b, j FROM t;
