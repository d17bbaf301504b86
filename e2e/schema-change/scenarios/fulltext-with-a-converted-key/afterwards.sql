UPDATE t SET u = u + 100 WHERE MATCH (s) AGAINST ('quince banana');
