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
--> statement-breakpoint
UPDATE `drafts` SET `draft` = json_array(json_object('key', 'first', 'build', json(`draft`))) WHERE `id` = 'builder';
