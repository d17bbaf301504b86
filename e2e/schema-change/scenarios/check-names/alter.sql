ALTER TABLE a_table_whose_name_is_so_long_that_check_names_do_not_fit_in_64 DROP CHECK pos, ADD CONSTRAINT pos CHECK (n >= 0), FORCE;
ALTER TABLE t ADD CHECK (id > 0);
