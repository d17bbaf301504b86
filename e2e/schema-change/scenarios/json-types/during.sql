UPDATE t SET n = 1;
SET binlog_row_value_options = 'PARTIAL_JSON';
UPDATE t SET j = JSON_REPLACE(j, '$.n', 2) WHERE id = 4;
