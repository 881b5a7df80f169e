import unittest

from prices import total


class TotalTest(unittest.TestCase):
    def test_three_items_cost_three_times_the_price(self) -> None:
        self.assertEqual(total(5, 3), 15)
