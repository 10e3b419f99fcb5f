// Package buying decides what to buy, and in what order, when purchases raise
// the income that pays for later ones. It knows no game.
//
// A [Shop] is a list of offers with prerequisites, some starting money, and a
// function that gives the income of any set of purchases. Since that function
// sees the whole set, purchases may interact in any way: one can be worthless
// until another is made. [Shop.Advise] ranks the offers by payback and finds the
// order that reaches the top setup soonest.
//
// The hours to the next purchase depend only on the set bought so far, so the
// quickest order is a shortest path through sets. There are too many to visit,
// so the search keeps to the sets near the best order known. It starts afresh
// each time that it finds a better one, and looks further when it does
// not. In a small shop it comes to visit every set, which proves the
// order optimal. The search starts from two rules of thumb, "cheapest first" and
// "best payback first", and so is never slower than either. For a large shop,
// [Shop.LeastHours] bounds how much any other order could gain.
//
// Files: shop.go is the API, incomes.go scores sets (set.go) of purchases,
// baseline.go has the rules of thumb, search.go the search and bound.go the bound.
package buying
