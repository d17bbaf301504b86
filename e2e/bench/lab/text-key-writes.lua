-- The four writes of an oltp_write_only transaction, for a table whose key is text.
sysbench.cmdline.options = { table_size = { "Rows in the table", 10000 } }

function thread_init()
  connection = sysbench.sql.driver():connect()
end

local function key()
  return string.format("'key-%010d'", sysbench.rand.uniform(1, sysbench.opt.table_size))
end

local function digits(count)
  return "'" .. sysbench.rand.string(string.rep("#", count)) .. "'"
end

function event()
  local replaced = key()
  connection:query("BEGIN")
  connection:query("UPDATE sbtest1 SET k = k + 1 WHERE id = " .. key())
  connection:query("UPDATE sbtest1 SET c = " .. digits(119) .. " WHERE id = " .. key())
  connection:query("DELETE FROM sbtest1 WHERE id = " .. replaced)
  connection:query(string.format("INSERT INTO sbtest1 VALUES (%s, %d, %s, %s)",
    replaced, sysbench.rand.uniform(1, sysbench.opt.table_size), digits(119), digits(59)))
  connection:query("COMMIT")
end
