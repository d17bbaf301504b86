INSERT INTO t VALUES (2, ST_GeomFromText('POINT(10 120)', 4326), ST_GeomFromText('POINT(1 2)', 3857), 'island');
