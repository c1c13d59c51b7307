CREATE TABLE `drafts` (
	`id` text PRIMARY KEY NOT NULL,
	`draft` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `entries` (
	`id` integer PRIMARY KEY NOT NULL,
	`season` integer NOT NULL,
	`phase` integer NOT NULL,
	`kind` text NOT NULL,
	`people` text NOT NULL,
	`effects` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `entry_bodies` (
	`id` integer PRIMARY KEY NOT NULL,
	`input` text NOT NULL,
	`dice` text NOT NULL,
	`account` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `plans` (
	`id` integer PRIMARY KEY NOT NULL,
	`season` integer NOT NULL,
	`activity` text NOT NULL,
	`dice` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `plans_season` ON `plans` (`season`);--> statement-breakpoint
CREATE TABLE `profiles` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`player` text NOT NULL,
	`notes` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `routines` (
	`id` text PRIMARY KEY NOT NULL,
	`routine` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `saga` (
	`id` integer PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`subtitle` text NOT NULL,
	`edition` integer NOT NULL,
	`year_opens` text NOT NULL,
	`start` integer NOT NULL,
	`current` integer NOT NULL,
	`next_id` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `steps` (
	`id` integer PRIMARY KEY NOT NULL,
	`label` text NOT NULL,
	`undone` integer NOT NULL,
	`rows` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `undated` (
	`id` text PRIMARY KEY NOT NULL,
	`list` text NOT NULL,
	`key` text NOT NULL,
	`value` text NOT NULL
);
