"""What the page that tests an intuition takes from the labs and gives back, and its address."""
