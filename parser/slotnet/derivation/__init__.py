"""A parse to trees and values."""
