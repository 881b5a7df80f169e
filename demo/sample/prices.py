def total(price: int, quantity: int) -> int:
    return price + quantity
