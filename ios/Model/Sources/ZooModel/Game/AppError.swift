/// An error of an iOS adapter. The code that catches it selects the `AppText` to show.
public enum AppError: Error {
    /// The App Store did not respond, or its response was unusable.
    case storeUnreachable
    /// StoreKit rejected the purchase or could not verify it.
    case purchaseFailed
    /// The atlas could not be decoded, or a Metal resource could not be created.
    case graphicsUnavailable
}
