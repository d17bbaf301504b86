const SQL_MODE = 'STRICT_ALL_TABLES,NO_AUTO_VALUE_ON_ZERO,ALLOW_INVALID_DATES,NO_ENGINE_SUBSTITUTION';
const COLLATION = 'utf8mb4_0900_ai_ci';

/** Pins whatever a server's global settings could spoil. None of it needs a privilege. */
export const PIN_SETTINGS = `SET NAMES utf8mb4 COLLATE ${COLLATION}, @railswitch = 1,
  sql_mode = '${SQL_MODE}', time_zone = '+00:00', lc_messages = 'en_US',
  autocommit = 1, completion_type = 'NO_CHAIN', transaction_isolation = 'READ-COMMITTED', transaction_read_only = 0,
  foreign_key_checks = 0, unique_checks = 1, sql_safe_updates = 0, sql_auto_is_null = 0, sql_notes = 1,
  sql_select_limit = 18446744073709551615, max_join_size = 18446744073709551615, sql_big_selects = 1,
  sql_buffer_result = 0, group_concat_max_len = 1073741824, range_optimizer_max_mem_size = 1073741824,
  sql_quote_show_create = 1, explicit_defaults_for_timestamp = 1, information_schema_stats_expiry = 0,
  default_storage_engine = InnoDB, default_tmp_storage_engine = InnoDB,
  wait_timeout = 604800, net_read_timeout = 3600, net_write_timeout = 3600, max_execution_time = 0,
  lock_wait_timeout = 30, innodb_lock_wait_timeout = 30
  /*!80018 , auto_increment_increment = 1, auto_increment_offset = 1 */
  /*!80030 , show_gipk_in_create_table_and_information_schema = 1 */
  /*!80400 , restrict_fk_on_non_standard_key = OFF */`;

/** Ends a script that changes how text is read. `Session.script` runs it even after an error. */
export const RESTORE_TEXT_SETTINGS = `SET NAMES utf8mb4 COLLATE ${COLLATION}, sql_mode = '${SQL_MODE}'`;
