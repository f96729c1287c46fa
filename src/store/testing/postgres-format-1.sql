-- Dumped by pg_dump from a database in format 1. Never edit it.
CREATE TABLE public.roulette_appends (
    code text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    last_version integer NOT NULL,
    at bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.roulette_format (
    version integer NOT NULL
);
INSERT INTO public.roulette_appends VALUES ('PCPM', 1, 1, 1767225600000, '[{"version":1,"time":0,"at":1767225600000,"events":[{"type":"created","code":"PCPM","settings":{"rules":"salon","chips":100,"minutes":45,"minStake":1,"maxStake":null,"maxPerDraw":null,"croupier":"human","wheel":"real","drawSeconds":45,"autoAdvances":0,"announced":false}}],"grant":{"member":"croupier","tokenHash":"hash(token-2)"}}]');
INSERT INTO public.roulette_appends VALUES ('PCPM', 2, 2, 1767225600000, '[{"version":2,"time":0,"at":1767225600000,"events":[{"type":"joined","player":"p1","name":"Ada","seat":0,"chips":100,"bot":null}],"grant":{"member":"p1","tokenHash":"hash(token-3)"}}]');
INSERT INTO public.roulette_appends VALUES ('PCPM', 3, 3, 1767225600000, '[{"version":3,"time":0,"at":1767225600000,"events":[{"type":"joined","player":"p2","name":"Bob","seat":1,"chips":100,"bot":null}],"grant":{"member":"p2","tokenHash":"hash(token-4)"}}]');
INSERT INTO public.roulette_appends VALUES ('PCPM', 4, 4, 1767225600000, '[{"version":4,"time":0,"at":1767225600000,"events":[{"type":"joined","player":"p3","name":"Cyd","seat":2,"chips":100,"bot":null}],"grant":{"member":"p3","tokenHash":"hash(token-5)"}}]');
INSERT INTO public.roulette_appends VALUES ('JVZK', 1, 1, 1767225600000, '[{"version":1,"time":0,"at":1767225600000,"events":[{"type":"created","code":"JVZK","settings":{"rules":"salon","chips":100,"minutes":45,"minStake":1,"maxStake":null,"maxPerDraw":null,"croupier":"human","wheel":"real","drawSeconds":45,"autoAdvances":0,"announced":false}}],"grant":{"member":"croupier","tokenHash":"hash(token-6)"}}]');
INSERT INTO public.roulette_appends VALUES ('JVZK', 2, 2, 1767225600000, '[{"version":2,"time":0,"at":1767225600000,"events":[{"type":"joined","player":"p1","name":"Ada","seat":0,"chips":100,"bot":null}],"grant":{"member":"p1","tokenHash":"hash(token-7)"}}]');
INSERT INTO public.roulette_appends VALUES ('JVZK', 3, 3, 1767225600000, '[{"version":3,"time":0,"at":1767225600000,"events":[{"type":"joined","player":"p2","name":"Bob","seat":1,"chips":100,"bot":null}],"grant":{"member":"p2","tokenHash":"hash(token-8)"}}]');
INSERT INTO public.roulette_appends VALUES ('JVZK', 4, 4, 1767225600000, '[{"version":4,"time":0,"at":1767225600000,"events":[{"type":"joined","player":"p3","name":"Cyd","seat":2,"chips":100,"bot":null}],"grant":{"member":"p3","tokenHash":"hash(token-9)"}}]');
INSERT INTO public.roulette_appends VALUES ('DSMC', 1, 1, 1767225600000, '[{"version":1,"time":0,"at":1767225600000,"events":[{"type":"created","code":"DSMC","settings":{"rules":"salon","chips":100,"minutes":45,"minStake":1,"maxStake":null,"maxPerDraw":null,"croupier":"human","wheel":"real","drawSeconds":45,"autoAdvances":0,"announced":false}}],"grant":{"member":"croupier","tokenHash":"hash(token-10)"}}]');
INSERT INTO public.roulette_appends VALUES ('DSMC', 2, 2, 1767225600000, '[{"version":2,"time":0,"at":1767225600000,"events":[{"type":"joined","player":"p1","name":"Ada","seat":0,"chips":100,"bot":null}],"grant":{"member":"p1","tokenHash":"hash(token-11)"}}]');
INSERT INTO public.roulette_appends VALUES ('DSMC', 3, 3, 1767225600000, '[{"version":3,"time":0,"at":1767225600000,"events":[{"type":"joined","player":"p2","name":"Bob","seat":1,"chips":100,"bot":null}],"grant":{"member":"p2","tokenHash":"hash(token-12)"}}]');
INSERT INTO public.roulette_appends VALUES ('DSMC', 4, 4, 1767225600000, '[{"version":4,"time":0,"at":1767225600000,"events":[{"type":"joined","player":"p3","name":"Cyd","seat":2,"chips":100,"bot":null}],"grant":{"member":"p3","tokenHash":"hash(token-13)"}}]');
INSERT INTO public.roulette_appends VALUES ('LVDC', 1, 1, 1767225600000, '[{"version":1,"time":0,"at":1767225600000,"events":[{"type":"created","code":"LVDC","settings":{"rules":"salon","chips":100,"minutes":45,"minStake":1,"maxStake":null,"maxPerDraw":null,"croupier":"human","wheel":"real","drawSeconds":45,"autoAdvances":0,"announced":false}}],"grant":{"member":"croupier","tokenHash":"hash(token-14)"}}]');
INSERT INTO public.roulette_appends VALUES ('LVDC', 2, 2, 1767225600000, '[{"version":2,"time":0,"at":1767225600000,"events":[{"type":"joined","player":"p1","name":"Ada","seat":0,"chips":100,"bot":null}],"grant":{"member":"p1","tokenHash":"hash(token-15)"}}]');
INSERT INTO public.roulette_appends VALUES ('LVDC', 3, 3, 1767225600000, '[{"version":3,"time":0,"at":1767225600000,"events":[{"type":"joined","player":"p2","name":"Bob","seat":1,"chips":100,"bot":null}],"grant":{"member":"p2","tokenHash":"hash(token-16)"}}]');
INSERT INTO public.roulette_appends VALUES ('LVDC', 4, 4, 1767225600000, '[{"version":4,"time":0,"at":1767225600000,"events":[{"type":"joined","player":"p3","name":"Cyd","seat":2,"chips":100,"bot":null}],"grant":{"member":"p3","tokenHash":"hash(token-17)"}}]');
INSERT INTO public.roulette_appends VALUES ('PCPM', 5, 5, 1767225600000, '[{"version":5,"time":0,"at":1767225600000,"events":[{"type":"clock-set","endsAt":2700000,"drawsLeft":null},{"type":"opened","round":1,"closesAt":null}],"sender":"croupier","id":"c18"}]');
INSERT INTO public.roulette_appends VALUES ('PCPM', 6, 6, 1767225600000, '[{"version":6,"time":0,"at":1767225600000,"events":[{"type":"placed","player":"p1","stakes":[{"bet":"17","stake":5}]}],"sender":"p1","id":"c19"}]');
INSERT INTO public.roulette_appends VALUES ('PCPM', 7, 7, 1767225600000, '[{"version":7,"time":0,"at":1767225600000,"events":[{"type":"launched","seed":606447781}],"sender":"croupier","id":"c20"}]');
INSERT INTO public.roulette_appends VALUES ('PCPM', 8, 8, 1767225600000, '[{"version":8,"time":0,"at":1767225600000,"events":[{"type":"closed","number":null,"restsAt":null}],"sender":"croupier","id":"c21"}]');
INSERT INTO public.roulette_appends VALUES ('PCPM', 9, 9, 1767225600000, '[{"version":9,"time":0,"at":1767225600000,"events":[{"type":"settled","number":17,"payments":[{"player":"p1","bet":"17","stake":5,"blocked":false,"outcome":"won","returned":180}]}],"sender":"croupier","id":"c22"}]');
INSERT INTO public.roulette_appends VALUES ('JVZK', 5, 5, 1767225600000, '[{"version":5,"time":0,"at":1767225600000,"events":[{"type":"clock-set","endsAt":2700000,"drawsLeft":null},{"type":"opened","round":1,"closesAt":null}],"sender":"croupier","id":"c23"}]');
INSERT INTO public.roulette_appends VALUES ('JVZK', 6, 6, 1767225600000, '[{"version":6,"time":0,"at":1767225600000,"events":[{"type":"placed","player":"p1","stakes":[{"bet":"17","stake":5}]}],"sender":"p1","id":"c24"}]');
INSERT INTO public.roulette_appends VALUES ('JVZK', 7, 7, 1767225600000, '[{"version":7,"time":0,"at":1767225600000,"events":[{"type":"launched","seed":2032875679}],"sender":"croupier","id":"c25"}]');
INSERT INTO public.roulette_appends VALUES ('JVZK', 8, 8, 1767225600000, '[{"version":8,"time":0,"at":1767225600000,"events":[{"type":"closed","number":null,"restsAt":null}],"sender":"croupier","id":"c26"}]');
INSERT INTO public.roulette_appends VALUES ('JVZK', 9, 9, 1767225600000, '[{"version":9,"time":0,"at":1767225600000,"events":[{"type":"settled","number":17,"payments":[{"player":"p1","bet":"17","stake":5,"blocked":false,"outcome":"won","returned":180}]}],"sender":"croupier","id":"c27"}]');
INSERT INTO public.roulette_appends VALUES ('DSMC', 5, 5, 1767225600000, '[{"version":5,"time":0,"at":1767225600000,"events":[{"type":"clock-set","endsAt":2700000,"drawsLeft":null},{"type":"opened","round":1,"closesAt":null}],"sender":"croupier","id":"c28"}]');
INSERT INTO public.roulette_appends VALUES ('DSMC', 6, 6, 1767225600000, '[{"version":6,"time":0,"at":1767225600000,"events":[{"type":"placed","player":"p1","stakes":[{"bet":"17","stake":5}]}],"sender":"p1","id":"c29"}]');
INSERT INTO public.roulette_appends VALUES ('DSMC', 7, 7, 1767225600000, '[{"version":7,"time":0,"at":1767225600000,"events":[{"type":"launched","seed":674383011}],"sender":"croupier","id":"c30"}]');
INSERT INTO public.roulette_appends VALUES ('DSMC', 8, 8, 1767225600000, '[{"version":8,"time":0,"at":1767225600000,"events":[{"type":"closed","number":null,"restsAt":null}],"sender":"croupier","id":"c31"}]');
INSERT INTO public.roulette_appends VALUES ('DSMC', 9, 9, 1767225600000, '[{"version":9,"time":0,"at":1767225600000,"events":[{"type":"settled","number":17,"payments":[{"player":"p1","bet":"17","stake":5,"blocked":false,"outcome":"won","returned":180}]}],"sender":"croupier","id":"c32"}]');
INSERT INTO public.roulette_appends VALUES ('LVDC', 5, 5, 1767225600000, '[{"version":5,"time":0,"at":1767225600000,"events":[{"type":"clock-set","endsAt":2700000,"drawsLeft":null},{"type":"opened","round":1,"closesAt":null}],"sender":"croupier","id":"c33"}]');
INSERT INTO public.roulette_appends VALUES ('LVDC', 6, 6, 1767225600000, '[{"version":6,"time":0,"at":1767225600000,"events":[{"type":"placed","player":"p1","stakes":[{"bet":"17","stake":5}]}],"sender":"p1","id":"c34"}]');
INSERT INTO public.roulette_appends VALUES ('LVDC', 7, 7, 1767225600000, '[{"version":7,"time":0,"at":1767225600000,"events":[{"type":"launched","seed":1478478779}],"sender":"croupier","id":"c35"}]');
INSERT INTO public.roulette_appends VALUES ('LVDC', 8, 8, 1767225600000, '[{"version":8,"time":0,"at":1767225600000,"events":[{"type":"closed","number":null,"restsAt":null}],"sender":"croupier","id":"c36"}]');
INSERT INTO public.roulette_appends VALUES ('LVDC', 9, 9, 1767225600000, '[{"version":9,"time":0,"at":1767225600000,"events":[{"type":"settled","number":17,"payments":[{"player":"p1","bet":"17","stake":5,"blocked":false,"outcome":"won","returned":180}]}],"sender":"croupier","id":"c37"}]');
INSERT INTO public.roulette_appends VALUES ('PCPM', 10, 10, 1767225600000, '[{"version":10,"time":0,"at":1767225600000,"events":[{"type":"opened","round":2,"closesAt":null}],"sender":"croupier","id":"c38"}]');
INSERT INTO public.roulette_appends VALUES ('JVZK', 10, 10, 1767225600000, '[{"version":10,"time":0,"at":1767225600000,"events":[{"type":"opened","round":2,"closesAt":null}],"sender":"croupier","id":"c39"}]');
INSERT INTO public.roulette_appends VALUES ('DSMC', 10, 10, 1767225600000, '[{"version":10,"time":0,"at":1767225600000,"events":[{"type":"opened","round":2,"closesAt":null}],"sender":"croupier","id":"c40"}]');
INSERT INTO public.roulette_appends VALUES ('LVDC', 10, 10, 1767225600000, '[{"version":10,"time":0,"at":1767225600000,"events":[{"type":"opened","round":2,"closesAt":null}],"sender":"croupier","id":"c41"}]');
INSERT INTO public.roulette_appends VALUES ('DSMC', 11, 11, 1767225600000, '[{"version":11,"time":0,"at":1767225600000,"events":[{"type":"placed","player":"p2","stakes":[{"bet":"rouge","stake":3}]}],"sender":"p2","id":"last"}]');
INSERT INTO public.roulette_appends VALUES ('JVZK', 11, 11, 1767225600000, '[{"version":11,"time":0,"at":1767225600000,"events":[{"type":"placed","player":"p2","stakes":[{"bet":"rouge","stake":3}]}],"sender":"p2","id":"last"}]');
INSERT INTO public.roulette_appends VALUES ('LVDC', 11, 11, 1767225600000, '[{"version":11,"time":0,"at":1767225600000,"events":[{"type":"placed","player":"p2","stakes":[{"bet":"rouge","stake":3}]}],"sender":"p2","id":"last"}]');
INSERT INTO public.roulette_appends VALUES ('PCPM', 11, 11, 1767225600000, '[{"version":11,"time":0,"at":1767225600000,"events":[{"type":"placed","player":"p2","stakes":[{"bet":"rouge","stake":3}]}],"sender":"p2","id":"last"}]');
INSERT INTO public.roulette_format VALUES (1);
ALTER TABLE ONLY public.roulette_appends
    ADD CONSTRAINT roulette_appends_pkey PRIMARY KEY (code, version);
ALTER TABLE ONLY public.roulette_format
    ADD CONSTRAINT roulette_format_pkey PRIMARY KEY (version);
