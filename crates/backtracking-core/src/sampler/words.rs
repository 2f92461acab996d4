//! Long addition and subtraction in place. A number is its words, least significant first, without
//! leading zeros. Unlike `BigUint`s, millions of them can share one allocation.

pub(super) fn add(sum: &mut Vec<u64>, addend: &[u64]) {
    if sum.is_empty() {
        return sum.extend_from_slice(addend);
    }
    // One word more than either has is room for the last carry.
    sum.resize(sum.len().max(addend.len()) + 1, 0);
    let (low, high) = sum.split_at_mut(addend.len());
    let mut carry = false;
    for (word, &other) in low.iter_mut().zip(addend) {
        (*word, carry) = word.carrying_add(other, carry);
    }
    for word in high {
        (*word, carry) = word.carrying_add(0, carry);
    }
    trim(sum);
}

/// Takes `amount` from `number`. If that is too much, it returns false and leaves the number alone.
pub(super) fn subtract(number: &mut Vec<u64>, amount: &[u64]) -> bool {
    let by_length = number.len().cmp(&amount.len());
    if by_length.then_with(|| number.iter().rev().cmp(amount.iter().rev())).is_lt() {
        return false;
    }
    let (low, high) = number.split_at_mut(amount.len());
    let mut borrow = false;
    for (word, &other) in low.iter_mut().zip(amount) {
        (*word, borrow) = word.borrowing_sub(other, borrow);
    }
    for word in high {
        (*word, borrow) = word.borrowing_sub(0, borrow);
    }
    trim(number);
    true
}

fn trim(number: &mut Vec<u64>) {
    while number.last() == Some(&0) {
        number.pop();
    }
}
