// Package plan turns WEBFISHING's odds into advice for one player: the best
// setup for money or XP, how to catch a wanted fish, how to fill the journal
// and what to buy next.
//
// Plans use only what the player owns. They take a [webfishing.Calculator], so
// that several plans can share its work. [Best] is the place to start.
package plan
