//! Numbers as prices and spreadsheets write them: `$1,200.50`, `1.200,50 €`, `(30.00)` or `30.00-`.
//!
//! A column has one *decimal sign*, the point or the comma, and the other sets off thousands. Most
//! amounts can be read in only one of those two ways, and so show which it is.

use itertools::Itertools;

use crate::{Decimal, ErrorKind, InputError, Span, excerpt, fold};

/// The signs and the codes of currencies, as [`fold`] gives them. Percentages and points are read alike.
const CURRENCIES: &str = "$ us$ r$ € £ ¥ ₩ \\ ₹ ₽ ₺ ₫ ₴ ₪ ฿ ₱ 원 円 元 kr kr. zł kč fr. rs. % 점 pts \
    usd eur gbp jpy krw cny inr chf cad aud nzd sek nok dkk pln czk brl mxn";

/// Those currencies whose amounts never have a decimal comma.
const WITH_A_POINT: [&str; 9] = ["$", "£", "¥", "₩", "\\", "₹", "원", "円", "元"];

/// What a column means by `3.000` or `3,000`, if none of its other amounts shows that.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum ThreeDigits {
    /// It is not known, and the column is refused.
    #[default]
    Unknown,
    /// Three.
    Decimals,
    /// Three thousand.
    Thousands,
}

impl ThreeDigits {
    /// What the user has said: that such a sign sets off `thousands`, or to take it `as_written`.
    pub fn said(thousands: bool, as_written: bool) -> Self {
        match (thousands, as_written) {
            (true, _) => Self::Thousands,
            (false, true) => Self::Decimals,
            (false, false) => Self::Unknown,
        }
    }
}

impl Decimal {
    /// Reads an amount whose decimals follow `sign`, which is `.` or `,`.
    ///
    /// # Examples
    /// ```
    /// use puzzle_input::Decimal;
    ///
    /// assert_eq!(Decimal::read_amount("($1,200.50)", '.'), Some(Decimal::new(-12005, 1)));
    /// assert_eq!(Decimal::read_amount("1,200.50", ','), None);
    /// ```
    pub fn read_amount(text: &str, sign: char) -> Option<Self> {
        Parts::of(text)?.value(sign)
    }

    /// Whether `text` is an amount, with either decimal sign.
    pub fn is_amount(text: &str) -> bool {
        Parts::of(text).is_some_and(|parts| parts.value('.').or(parts.value(',')).is_some())
    }
}

/// The values of a column of amounts.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Amounts {
    /// In the order of the column.
    pub values: Vec<Decimal>,
    /// Its decimal sign, or `None` if its amounts are the same with either.
    pub sign: Option<char>,
}

impl Amounts {
    /// Reads a column. Each amount comes with its place, if it has one.
    ///
    /// # Errors
    /// At the first amount that shows the column to have no one sign or currency.
    ///
    /// # Examples
    /// ```
    /// use puzzle_input::{Amounts, ThreeDigits};
    ///
    /// let read = |texts: [&str; 2]| Amounts::read(texts.map(|it| (None, it)), ThreeDigits::Unknown);
    /// assert_eq!(read(["3.000", "2,5"]).unwrap().values[0].to_string(), "3000");
    /// assert_eq!(read(["3.000", "25"]).unwrap_err().to_string(), "`3.000` could be 3 or 3000");
    /// ```
    pub fn read<'a>(
        column: impl IntoIterator<Item = (Option<Span<'a>>, &'a str)>,
        three_digits: ThreeDigits,
    ) -> Result<Self, InputError> {
        // The column is read both ways, until its end shows which one to keep.
        let (mut by_point, mut by_comma) = (Vec::new(), Vec::new());
        // The first sign and the first currency, each with the amount that showed it.
        let (mut sign, mut currency) = (None, None);
        let mut doubt = None;
        for (place, text) in column {
            let error = |kind| InputError::at(place.map(Span::place), kind);
            let parts = Parts::of(text).unwrap_or_default();
            let (point, comma) = (parts.value('.'), parts.value(','));
            by_point.extend(point);
            by_comma.extend(comma);
            let own_sign = match (point, comma) {
                (None, None) => return Err(error(ErrorKind::NotAnAmount { found: excerpt(text) })),
                (Some(point), Some(comma)) if point == comma => None,
                (Some(_), None) => Some('.'),
                (None, Some(_)) => Some(','),
                (Some(point), Some(comma)) => {
                    let has_point = parts.digits.contains('.');
                    let (small, large) = if has_point { (point, comma) } else { (comma, point) };
                    if three_digits == ThreeDigits::Unknown {
                        let kind = ErrorKind::EitherWay { found: excerpt(text), small, large };
                        doubt.get_or_insert_with(|| error(kind));
                        continue;
                    }
                    let are_decimals = three_digits == ThreeDigits::Decimals;
                    Some(if has_point == are_decimals { '.' } else { ',' })
                }
            };
            let other_sign = own_sign.and_then(|own| differs(&mut sign, own, text));
            let other_currency = parts.currency.and_then(|own| differs(&mut currency, own, text));
            if let Some(earlier) = other_sign.or(other_currency) {
                let (found, earlier) = (excerpt(text), excerpt(earlier));
                return Err(error(ErrorKind::TwoConventions { found, earlier }));
            }
        }
        match (sign.map(|(sign, _)| sign), doubt) {
            (None, Some(doubt)) => Err(doubt),
            (sign @ Some(','), _) => Ok(Self { values: by_comma, sign }),
            (sign, _) => Ok(Self { values: by_point, sign }),
        }
    }
}

/// Notes `own` if it is the `first`. Returns the amount that showed another, if one did.
fn differs<'a, T: Copy + Eq>(
    first: &mut Option<(T, &'a str)>,
    own: T,
    text: &'a str,
) -> Option<&'a str> {
    let &mut (usual, earlier) = first.get_or_insert((own, text));
    (usual != own).then_some(earlier)
}

/// An amount, taken apart.
#[derive(Default)]
struct Parts {
    /// From the first digit to the last.
    digits: String,
    is_negative: bool,
    currency: Option<&'static str>,
}

impl Parts {
    fn of(text: &str) -> Option<Self> {
        let text = fold(text).replace(['−', '–'], "-");
        // `10,-` is a round price, and no debt.
        let text = text.replace(",-", "").replace(".-", "");
        let is_digit = |symbol: char| symbol.is_ascii_digit();
        let (mut start, end) = (text.find(is_digit)?, text.rfind(is_digit)? + 1);
        // The point of `.5` belongs to the number, and that of `kr.5` does not.
        let before_sign = text[..start].strip_suffix(['.', ',']);
        start -= usize::from(before_sign.is_some_and(|rest| !rest.ends_with(char::is_alphabetic)));

        let after = text[end..].strip_prefix('.').unwrap_or(&text[end..]);
        let around = text[..start].chars().chain(after.chars());
        let (signs, currency): (String, String) =
            around.filter(|&symbol| symbol != ' ').partition(|&symbol| "+-()".contains(symbol));
        let currency = match currency.as_str() {
            "" => None,
            currency => Some(CURRENCIES.split(' ').find(|&known| known == currency)?),
        };
        let is_negative = signs == "-" || signs == "()";
        let parts = Self { digits: text[start..end].to_owned(), is_negative, currency };
        // The dash of `- 500` may be a bullet.
        let has_bullet = text.starts_with("- ") && currency.is_none();
        ((is_negative || signs.is_empty() || signs == "+") && !has_bullet).then_some(parts)
    }

    fn value(&self, sign: char) -> Option<Decimal> {
        let (whole, decimals) = self.digits.split_once(sign).unwrap_or((&self.digits, ""));
        let has_a_point = self.currency.is_some_and(|currency| WITH_A_POINT.contains(&currency));
        if sign == ',' && decimals.len() == 3 && has_a_point {
            return None;
        }
        // Thousands come in threes. India has twos before the last three.
        let groups = whole.split(['.', ',', ' ', '\'', '’']).collect_vec();
        if let [first, middle @ .., last] = &groups[..] {
            let starts_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
            let is_grouped = middle.iter().all(|group| (2..=3).contains(&group.len()));
            if !starts_well || !is_grouped || last.len() != 3 {
                return None;
            }
        }
        let minus = if self.is_negative { "-" } else { "" };
        let point = if decimals.is_empty() { "" } else { "." };
        Decimal::read(&format!("{minus}{}{point}{decimals}", groups.concat()), false)
    }
}
