SET binlog_row_image = MINIMAL, binlog_transaction_compression = ON;
UPDATE t SET id = 3 WHERE id = 1;
DELETE FROM t WHERE id = 2;
