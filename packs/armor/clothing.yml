folder: { name: Clothing, id: M3fxb8pTj0Q3k2rk }
shared:
  type: armor
items:
  - name: Clothing
    id: hm956G2Qp2M0vOon
    key: clothing
    art: t-shirt
    price: 10
    availability: 1
    source: { page: 265 }
    reminder: Costs from 10 to 10,000 nuyen, by style.

  - name: Disposable Cloak
    id: sAwzcgazLLJwJA2q
    key: disposableCloak
    art: poncho
    price: 5
    availability: 1
    source: { book: seattle, page: 335 }
