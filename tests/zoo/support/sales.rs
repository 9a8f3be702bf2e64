//! Extraction of sales from events.

use isozoo::{Event, Product};

#[derive(Debug, PartialEq)]
pub struct RecordedSale {
    pub product: Product,
    pub coins: i64,
}

/// Returns the product and the price of each `SaleMade` in `events`, in order.
pub fn extract_sales(events: &[Event]) -> Vec<RecordedSale> {
    let mut sales = Vec::new();
    for event in events {
        if let Event::SaleMade { product, coins, .. } = *event {
            sales.push(RecordedSale { product, coins });
        }
    }
    sales
}
