// Draws the coach.

export function drawCoach() {}
