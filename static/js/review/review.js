// Draws the review.

export function drawReview() {}
