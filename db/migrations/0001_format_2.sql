CREATE TABLE `identity` (
	`id` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `saves` (
	`id` integer PRIMARY KEY NOT NULL,
	`mark` integer NOT NULL
);
--> statement-breakpoint
INSERT INTO `identity` VALUES (lower(hex(randomblob(6))));
