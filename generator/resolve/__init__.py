"""Rolling on tables; brawl/ and bout/ give effects their meaning."""
